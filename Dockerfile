ARG GO_IMAGE=golang:1.26-alpine

# The builder runs on this machine's own processor, and compiles for the target's.
# HOST_PLATFORM stands in where BUILDPLATFORM is not set, as in a Docker without buildx.
# Docker refuses an empty platform there, and Buildah one that names no processor.
ARG HOST_PLATFORM=linux/amd64
FROM --platform=${BUILDPLATFORM:-$HOST_PLATFORM} ${GO_IMAGE} AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG TARGETOS TARGETARCH TARGETVARIANT
ARG VERSION=""
# The builder has no git, so without a version the commit is taken from git's log of HEAD.
RUN VERSION=${VERSION:-$(tail -n 1 .git/logs/HEAD 2>/dev/null | cut -c 42-53)} && \
    CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH GOARM=${TARGETVARIANT#v} \
    go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /referee ./cmd/referee

FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /referee /referee
USER 65532:65532
ENV LISTEN_ADDR=:8080
EXPOSE 8080
HEALTHCHECK --interval=30s --timeout=5s --start-period=30s CMD ["/referee", "healthcheck"]
ENTRYPOINT ["/referee"]
