package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"referee/bot"
	"referee/config"
)

// memoryLimit makes the collector keep up with heavy questions, which hold up to 64 MiB each.
const memoryLimit = 150 << 20

// A logged error needs no other report.
type logged struct{ error }

func (l logged) Unwrap() error { return l.error }

func serve(ctx context.Context, out io.Writer) error {
	cfg, err := config.Load()
	if err != nil {
		return usageError{err}
	}
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(memoryLimit)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once

	signal.Ignore(syscall.SIGPIPE) // a log whose reader has gone is only one that loses lines

	if err := bot.Run(ctx, cfg, describeVersion(), out); err != nil {
		return logged{err}
	}
	return nil
}
