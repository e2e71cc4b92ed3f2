"""One settings file for every way of running. docs/running.md lists what the environment can change."""

import hashlib
import ssl
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

from jasssite.configuration import environment, languages, services
from rooms.voice.servers import checked_servers

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = environment.data_dir()

JASS_PACE = environment.number("JASS_PACE", 1)
JASS_HOSTS = environment.hosts("JASS_HOSTS")
JASS_SITE_URL = environment.site_url("JASS_SITE_URL")
# `serve` sets it when it listens on every address.
JASS_PORT_ON_THE_NETWORK: int | None = None
# How many reverse proxies stand in front. With None, `trusted_proxies` goes by the peer's address.
JASS_PROXIES = int(environment.number("JASS_PROXIES", 0)) if environment.text("JASS_PROXIES") else None
JASS_MAX_SOCKETS = int(environment.number("JASS_MAX_SOCKETS", 2200))
JASS_VOICE = checked_servers(
    environment.words("JASS_STUN_URLS"),
    environment.words("JASS_TURN_URLS"),
    environment.text("JASS_TURN_SECRET"),
)

DATABASE_URL = environment.text("DATABASE_URL")
REDIS_URL = services.redis_url(environment.text("REDIS_URL"))
JASS_LIMITS_URL = REDIS_URL or "memory://"
PRODUCTION = bool(DATABASE_URL or REDIS_URL)
JASS_METRICS_TOKEN = environment.text("JASS_METRICS_TOKEN")

DEBUG = False
if PRODUCTION and not environment.text("SECRET_KEY"):
    sys.exit(
        "With DATABASE_URL or REDIS_URL, set SECRET_KEY to one long random text that all processes share."
    )
SECRET_KEY = environment.text("SECRET_KEY") or environment.stored_secret_key(DATA_DIR)
ALLOWED_HOSTS = [*JASS_HOSTS, "localhost", "127.0.0.1", "[::1]", *environment.hosts("JASS_SITE_URL")]
CSRF_TRUSTED_ORIGINS = [JASS_SITE_URL] if JASS_SITE_URL else []
if JASS_PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
# `serve` turns these off again when it has no proxy in front, since it cannot speak HTTPS itself.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PRODUCTION or bool(JASS_PROXIES)
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if PRODUCTION else 0
# HSTS for subdomains and preloading is the domain owner's decision, not this site's.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

INSTALLED_APPS = [
    "jasssite",
    "rooms",
    "rooms.play",
    "rooms.accounts",
    "rooms.privacy",
    "rooms.saved_rules",
    "rooms.solo",
    "rooms.practice",
    "rooms.uploads",
    "rooms.friends",
    "rooms.quickmatch",
    "rooms.daily",
    "rooms.scorebook",
    "rooms.slates",
    "rooms.groups",
    "rooms.evenings",
    "rooms.championships",
    "rooms.public_evenings",
    "rooms.ratings",
    "rooms.lobby",
    "rooms.puzzles",
    "rooms.analysis",
    "rooms.leaderboards",
    "rooms.chat",
    "rooms.replay",
    "rooms.moderation",
    "rooms.admin_site",
    "rooms.admin_site.config.ModerationAdminConfig",
    "django_htmx",
    "servestatic",
    "template_partials",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]

DATABASES = {"default": services.database(DATABASE_URL, DATA_DIR)}
SOCKET_DATABASE_THREADS = services.SOCKET_DATABASE_THREADS
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CHANNEL_LAYERS = {"default": services.channel_layer(REDIS_URL)}
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_TRANSPORT_OPTIONS = services.broker_options(REDIS_URL)
# Unless told to, Kombu accepts any certificate.
CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED} if REDIS_URL.startswith("rediss://") else None
# A job that one worker has prefetched cannot be taken by another that is idle.
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ROUTES = {
    "rooms.accounts.tasks.*": {"queue": "slow"},
    "rooms.evenings.tasks.*": {"queue": "slow"},
    "rooms.public_evenings.tasks.*": {"queue": "slow"},
    "rooms.privacy.tasks.*": {"queue": "slow"},
    # Someone is waiting for these, so they stand neither behind reviews nor in the way of Hard.
    "rooms.analysis.tasks.*": {"queue": "analysis"},
    "rooms.daily.tasks.*": {"queue": "reviews"},
    # Not behind the reviews, which wait while the tables are busy.
    "rooms.ratings.tasks.*": {"queue": "slow"},
    "rooms.replay.tasks.*": {"queue": "reviews"},
}
CELERY_IMPORTS = ["rooms.play.unattended"]
UNATTENDED_EVERY = timedelta(seconds=5)
CELERY_BEAT_SCHEDULE = {
    "move unattended tables on": {
        "task": "rooms.play.unattended.advance_tables",
        "schedule": UNATTENDED_EVERY,
        "options": {"expires": UNATTENDED_EVERY.total_seconds()},
    },
    "rate the deals that wait": {
        "task": "rooms.ratings.tasks.rate_waiting_deals",
        "schedule": timedelta(seconds=3),
        "options": {"expires": 60},
    },
    "forfeit deserted rated matches": {
        "task": "rooms.ratings.tasks.forfeit_deserted_matches",
        "schedule": timedelta(minutes=5),
        "options": {"expires": 300},
    },
    "open and close evenings' tables": {
        "task": "rooms.evenings.tasks.open_and_close_tables",
        "schedule": timedelta(seconds=30),
        "options": {"expires": 30},
    },
    "run the online evenings": {
        "task": "rooms.evenings.tasks.run_evenings",
        "schedule": timedelta(seconds=10),
        "options": {"expires": 10},
    },
    "run the public evenings": {
        "task": "rooms.public_evenings.tasks.run_public_evenings",
        "schedule": timedelta(seconds=10),
        "options": {"expires": 10},
    },
    "clean up": {
        "task": "rooms.privacy.tasks.clean_up",
        "schedule": timedelta(hours=1),
        # Long ago, so that it is due at once, also on a machine that never runs for a whole hour.
        "last_run_at": datetime(2000, 1, 1, tzinfo=UTC),
        "options": {"expires": 3600},
    },
}

AUTHENTICATION_BACKENDS = ["rooms.accounts.backend.LimitedBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "UserAttributeSimilarity")
]
LOGIN_URL = "login"
PASSWORD_RESET_TIMEOUT = 3600
JASS_CONTACT = environment.text("JASS_CONTACT")
EMAIL_BACKEND = "jasssite.configuration.mail.EmailBackend"
EMAIL_HOST = environment.text("JASS_MAIL_HOST")
EMAIL_PORT = int(environment.number("JASS_MAIL_PORT", 587))
EMAIL_HOST_USER = environment.text("JASS_MAIL_USER")
EMAIL_HOST_PASSWORD = environment.text("JASS_MAIL_PASSWORD")
DEFAULT_FROM_EMAIL = environment.text("JASS_MAIL_FROM", EMAIL_HOST_USER)
EMAIL_USE_SSL = EMAIL_PORT == 465
# Mail goes unencrypted only to a relay on this machine.
EMAIL_USE_TLS = not EMAIL_USE_SSL and EMAIL_HOST not in ("localhost", "127.0.0.1", "::1")
EMAIL_TIMEOUT = 20
if EMAIL_HOST and not (JASS_SITE_URL and "@" in DEFAULT_FROM_EMAIL):
    sys.exit("JASS_MAIL_HOST needs JASS_SITE_URL for the links and an address in JASS_MAIL_FROM.")

ROOT_URLCONF = "jasssite.urls"
ASGI_APPLICATION = "jasssite.asgi.application"
MIDDLEWARE = [
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "jasssite.configuration.request_threads.synchronous_middleware",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "rooms.presenters.preferences.preferences_context",
            ],
            "libraries": {"voice": "rooms.voice.availability"},
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "jasssite.pages.guide.glossary",
                "jasssite.pages.loading",
                "jasssite.pages.offline.tags",
                "rooms.presenters.portraits",
                "rooms.presenters.template_tags",
            ],
        },
    }
]

# The session is all that a guest has, so it lasts as long as browsers allow.
SESSION_COOKIE_AGE = 400 * 24 * 3600
# Cookies ignore the port, so two sites on one machine would otherwise sign each other's guests out.
SESSION_COOKIE_NAME = "jass_session_" + hashlib.sha256(SECRET_KEY.encode()).hexdigest()[:6]
CSRF_COOKIE_NAME = "jass_csrf"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
# Browsers ignore this header over plain HTTP on a home network, and log an error about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = None

LOCALE_PATHS = [PACKAGE / "locale"]
JASS_LANGUAGES = languages.languages_in(LOCALE_PATHS[0])
LANGUAGES = [(code, language.name) for code, language in JASS_LANGUAGES.items()]
LANGUAGE_CODE = languages.SOURCE_LANGUAGE
LANGUAGE_COOKIE_NAME = "jass_language"
TIME_ZONE = "Europe/Zurich"

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "jass-collected-static"
STATICFILES_DIRS = [ASSETS / "static"]
STORAGES = {"staticfiles": {"BACKEND": "jasssite.configuration.staticfiles.HashedStorage"}}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "lines": {"()": "jasssite.operations.logs.JsonFormatter"}
        if PRODUCTION
        else {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "lines"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"level": "ERROR"}, "django.security.DisallowedHost": {"level": "CRITICAL"}},
}
