"""The Neu service. `neu_service.app.create_app` and `neu_service.settings.Settings` are public."""
