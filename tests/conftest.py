from hypothesis import settings

settings.register_profile("neu", derandomize=True, database=None, deadline=None)
settings.load_profile("neu")
