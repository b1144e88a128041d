"""Runs the migrations inside the transaction that `neu_service.store.admin.migrate` has begun."""

from alembic import context

from neu_service.store.admin.migrate import VERSION_TABLE

context.configure(connection=context.config.attributes["connection"], version_table=VERSION_TABLE)
context.run_migrations()
