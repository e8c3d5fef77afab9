// Package solvertest holds what the tests of several packages share.
package solvertest

import "context"

// A Countdown is a context that ends once it has been asked so often.
type Countdown struct {
	context.Context
	Left int
}

// Err counts the question, and reports the end once none is left.
func (c *Countdown) Err() error {
	c.Left--
	if c.Left < 0 {
		return context.Canceled
	}
	return nil
}
