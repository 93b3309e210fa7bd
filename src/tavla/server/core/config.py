"""The operator's settings. Each is read from the environment as TAVLA_ and its name."""

from __future__ import annotations

from pathlib import Path
from typing import Literal, Self

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from tavla.rules import SettingsError

_ORIGIN = r"^(https?://[\w.:\[\]-]+/?)?$"
_APP_ORIGIN = r"[a-z]+://[\w.:\[\]-]+/?"  # a wrapped app has a scheme of its own
_SCRIPT = r"^(https?://[^\s;,'\"]+)?$"


class Config(BaseSettings):
    """The server's settings. docs/server.md and docs/publishing.md say what each one does."""

    model_config = SettingsConfigDict(env_prefix="TAVLA_", env_ignore_empty=True)

    data: Path = Field(default_factory=lambda: user_data_path("tavla-royale"))
    database_url: SecretStr | None = None
    redis_url: SecretStr | None = None
    public_url: str = Field("", pattern=_ORIGIN)
    trusted_proxies: str = ""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    edition: str = ""
    public_files: Path | None = None
    allowed_origins: str = Field("", pattern=rf"^({_APP_ORIGIN}(, *{_APP_ORIGIN})*)?$")
    privacy_url: str = ""
    terms_url: str = ""
    contact: str = ""
    review_matches: bool = True

    requests_a_minute: int = Field(12_000, gt=0)
    accounts_an_hour: int = Field(500, gt=0)
    most_sockets: int = Field(10_000, gt=0)
    most_transfers: int = Field(64, gt=0)
    stall_seconds: float = Field(30, ge=2)
    profiles_megabytes: int = Field(2000, gt=0)
    database_megabytes: int = Field(20_000, gt=0)

    push_test_origin: str = Field("", pattern=r"^(http://127\.0\.0\.1:\d+)?$")

    stripe_key: SecretStr | None = None
    stripe_webhook_secret: SecretStr | None = None
    stripe_api: str = Field("", pattern=_ORIGIN)
    currency: str = Field("usd", pattern="^[a-z]{3}$")
    prices: dict[str, int] = {}

    ads_client: str = Field("", pattern=r"^(ca-pub-\d+)?$")
    ads_script: str = Field(
        "https://pagead2.googlesyndication.com/pagead/js/adsbygoogle.js", pattern=_SCRIPT
    )
    consent_script: str = Field("", pattern=_SCRIPT)

    @property
    def other_origins(self) -> list[str]:
        """The origins of the exported sites that may play on this server."""
        origins = self.allowed_origins.lower().replace(",", " ").split()
        return [origin.removesuffix("/") for origin in origins]

    @model_validator(mode="after")
    def _require_related_settings(self) -> Self:
        if self.stripe_key and not (self.stripe_webhook_secret and self.public_url):
            raise ValueError("a store needs TAVLA_STRIPE_WEBHOOK_SECRET and TAVLA_PUBLIC_URL")
        if self.ads_client and not self.consent_script:
            raise ValueError("advertisements need TAVLA_CONSENT_SCRIPT")
        return self

    @classmethod
    def read(cls, **given: object) -> Config:
        """Read the environment, and let each `given` value that is not None override it.

        Raise SettingsError, with the name of the variable, if a setting is not valid.
        """
        overrides = {key: value for key, value in given.items() if value is not None}
        try:
            return cls(**overrides)  # type: ignore[arg-type]
        except ValidationError as error:
            first = error.errors()[0]
            message = first["msg"].removeprefix("Value error, ")
            if first["loc"]:  # it is empty when the fault lies between two settings
                field = str(first["loc"][0])
                message = f"TAVLA_{field.upper()}: {message}"
            raise SettingsError(message) from None
        except ValueError as error:
            raise SettingsError(str(error)) from None
