// Package web serves Number Baseball to browsers.
//
// [New] opens a data folder and returns a [Server], which either listens by itself
// ([Server.Run]) or is mounted as an [net/http.Handler]. [Backup], [Restore] and
// [RotateKeys] look after the data folder.
package web
