# From the top of the repository: docker build -f docs/deploy/Dockerfile -t baseball .
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags='-s -w' -o /baseball ./cmd/baseball && mkdir /data

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /baseball /baseball
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV BASEBALL_ADDR=:8080 BASEBALL_DATA_DIR=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK CMD ["/baseball", "healthcheck"]
ENTRYPOINT ["/baseball"]
