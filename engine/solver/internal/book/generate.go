//go:build book

package book

// Behind a tag, because the book takes minutes and changes only with the search:
//
//	go generate -tags book ./engine/solver/internal/book

//go:generate go run ./makebook book.txt
