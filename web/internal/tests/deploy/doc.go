// Package deploy holds only tests: the server beside real nginx, Caddy, pebble and
// systemd, set up with the files in docs/deploy.
package deploy
