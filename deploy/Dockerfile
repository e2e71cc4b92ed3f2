FROM python:3.11-slim AS packages
WORKDIR /app
RUN pip install --no-cache-dir uv
COPY pyproject.toml requirements.lock ./
# As constraints, the lock fixes versions and hashes without bringing in the development tools.
RUN uv venv /venv && uv pip install --python /venv --no-cache --compile-bytecode \
    --require-hashes --constraints requirements.lock --requirements pyproject.toml

FROM packages AS offline-play
RUN apt-get update && apt-get install -y --no-install-recommends npm
COPY jasssite/device jasssite/device
RUN python jasssite/device/build.py

FROM python:3.11-slim
COPY --from=packages /venv /venv
WORKDIR /app
COPY . .
COPY --from=offline-play /app/jasssite/device/runtime jasssite/device/runtime
# Numba trusts its cache only while the sources' times are unchanged, and an image's layers round them.
RUN find . -exec touch -d 2020-01-01 {} + && chmod -R a+rX . && python -m compileall -q . \
    && useradd --uid 10001 --create-home jass && install -d -o jass /data
USER 10001
ENV PATH=/venv/bin:$PATH PYTHONUNBUFFERED=1 JASS_DATA_DIR=/data NUMBA_CACHE_DIR=/home/jass/numba
# With a key given, none is generated and left in the image.
RUN SECRET_KEY=only-for-this-step python manage.py shell --no-imports -c \
    "import bots.players as p, jasssite.configuration.staticfiles as s; p.warm_up(); s.collect_if_changed()"
EXPOSE 8000
CMD ["python", "manage.py", "serve", "--host", "0.0.0.0"]
