"""Round-robins that live in the database. Any instance moves them on."""
