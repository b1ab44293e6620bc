# Used by release.sh, from the top of the repository.
name: baseball
version: ${VERSION}
version_schema: none
arch: ${ARCH}
section: games
priority: optional
maintainer: Number Baseball
description: |-
  Number Baseball, the code-breaking game
  A web server and a terminal game in one static binary.
depends:
  - ca-certificates
  - passwd
contents:
  - src: ${BINARY}
    dst: /usr/bin/baseball
    expand: true
    file_info: { mode: 0755 }
  - src: docs/deploy/baseball.service
    dst: /lib/systemd/system/baseball.service
    file_info: { mode: 0644 }
  - src: docs/deploy/baseball.env
    dst: /etc/default/baseball
    type: config|noreplace
    file_info: { mode: 0644 }
  - src: docs/*.md
    dst: /usr/share/doc/baseball/
    file_info: { mode: 0644 }
  - src: docs/deploy/nginx.conf
    dst: /usr/share/doc/baseball/deploy/nginx.conf
    file_info: { mode: 0644 }
  - src: docs/deploy/Caddyfile
    dst: /usr/share/doc/baseball/deploy/Caddyfile
    file_info: { mode: 0644 }
scripts:
  postinstall: docs/deploy/debian/postinst
  preremove: docs/deploy/debian/prerm
  postremove: docs/deploy/debian/postrm
