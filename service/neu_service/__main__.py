"""`python -m neu_service` is `neu-server`."""

from neu_service.cli import main

raise SystemExit(main())
