"""Runs the commands of the Dockerfile and the settings of compose.yaml, without Docker."""

import json
import re
import shlex
import shutil
from dataclasses import fields

import pytest
import yaml

from neu_service.settings import Settings
from tests.installing.programs import ROOT
from tests.support.servers import Server

DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
INSTANCES = {name: service for name, service in SERVICES.items() if "build" in service}
NGINX = (ROOT / "deploy/nginx.conf").read_text()


def instructions(name):
    return re.findall(rf"^{name} (.+)", DOCKERFILE, re.MULTILINE)


[PORT] = instructions("EXPOSE")


@pytest.fixture(scope="module")
def image(environment, tmp_path_factory):
    """An install, by the Dockerfile's command, of nothing but the files that it copies."""
    folder = tmp_path_factory.mktemp("image")
    for *names, destination in map(str.split, instructions("COPY")):
        for name in names:
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(
                ROOT / name, folder / destination
            )
    [command] = [line for line in instructions("RUN") if line.startswith("pip install ")]
    return environment.install(*shlex.split(command)[2:], cwd=folder)


def test_the_build_context_holds_just_what_is_copied():
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    copied = {name for line in instructions("COPY") for name in line.split()[:-1]}
    assert "*" in lines
    assert {line[1:] for line in lines if line.startswith("!")} == copied


def test_the_image_serves_with_composes_settings_and_is_healthy_until_it_stops(
    image, new_database, stack
):
    program, *arguments = json.loads(*instructions("CMD"))
    # `Server` gives the same command, but for a free port on loopback.
    assert arguments == ["serve", "--host", "0.0.0.0", "--port", PORT]
    settings = {
        name.removeprefix("NEU_"): re.sub(r"\$\{\w+:-(.*)\}", r"\1", value)
        for name, value in INSTANCES["neu-1"]["environment"].items()
        if name.startswith("NEU_") and name != "NEU_DATABASE_URL"
    }
    command = [image.programs / program]
    with Server(new_database("postgres", stack), command=command, **settings) as server:
        health_check = instructions("HEALTHCHECK")[0].partition("CMD")[2]
        assert PORT in health_check
        health_check = json.loads(health_check.replace(PORT, str(server.port)))
        image.run(*health_check)
        assert image.play_online(server.url).ranking
        assert server.stop() == 0
        image.run(*health_check, status=1)


def test_the_image_does_not_run_as_root():
    [user] = instructions("USER")
    assert int(user) > 0
    assert f"useradd --uid {user} " in DOCKERFILE


def test_compose_sets_only_settings_that_exist_and_trusts_its_one_proxy():
    known = {f"NEU_{setting.name.upper()}" for setting in fields(Settings)}
    database = SERVICES["database"]["environment"]
    assert len(INSTANCES) == 2
    for instance in INSTANCES.values():
        assert instance["environment"].keys() - known == {"PGPASSWORD"}
        assert instance["environment"]["PGPASSWORD"] == database["POSTGRES_PASSWORD"]
        settings = Settings.from_environment(instance["environment"])
        assert settings.trusted_proxies == 1
        url = "postgresql://{POSTGRES_USER}@database/{POSTGRES_DB}".format_map(database)
        assert settings.database_url == url


def test_only_the_proxy_is_published_and_only_on_loopback():
    listening = re.search(r"listen (\d+);", NGINX)[1]
    published = {name: service["ports"] for name, service in SERVICES.items() if "ports" in service}
    assert published == {"proxy": [f"127.0.0.1:8000:{listening}"]}


def test_the_proxy_knows_every_instance_and_outlasts_a_wait():
    assert re.findall(r"server (\S+:\d+)", NGINX) == [f"{name}:{PORT}" for name in INSTANCES]
    assert int(re.search(r"proxy_read_timeout (\d+)s", NGINX)[1]) > Settings().max_wait_seconds
