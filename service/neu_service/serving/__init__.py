"""The processes of `neu-server serve`."""
