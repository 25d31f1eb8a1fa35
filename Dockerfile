FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /app && /app/bin/pip install --constraint /source/constraints.txt '/source[hub]'

FROM python:3.13-slim
COPY --from=build /app /app
RUN useradd --uid 1000 --home-dir /data tenu && install --directory --owner tenu /data
USER tenu
ENV PATH=/app/bin:$PATH HOME=/data TENU_DESKTOP=false
VOLUME /data
ENTRYPOINT ["tenu"]
CMD ["serve", "--host", "0.0.0.0", "--behind-proxy", "--no-link"]
