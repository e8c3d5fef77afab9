package rest

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"time"
)

// MaxTries is how often a request is made before it is given up.
const MaxTries = 4

const firstRetry = 100 * time.Millisecond

// ErrUnconfirmed is in the error of a request that Discord may have carried out all the same.
var ErrUnconfirmed = errors.New("no confirmation")

// A delivery is one request, tried again after a 5xx, a 429 or a hang-up.
type delivery struct {
	// lastTry is the latest that a try may start.
	lastTry time.Time
	// leave429 leaves a 429 to the caller, unless a try is in doubt by then.
	leave429 bool
	// once ends the delivery at a try that goes unanswered.
	once bool
	// inDoubt is set once a try has gone unanswered. Discord may have carried that one out, or may yet.
	inDoubt bool
}

// until makes a delivery that is tried for as long as ctx lasts.
func until(ctx context.Context) *delivery {
	deadline, _ := ctx.Deadline()
	return &delivery{lastTry: deadline}
}

// run waits for an answer until ctx ends.
func (d *delivery) run(ctx context.Context, send func() error) error {
	for try, pause := 1, firstRetry; ; try, pause = try+1, pause*3 {
		err := WithoutURL(send())
		if err == nil {
			return nil
		}
		refusal := Refusal(err)
		unanswered := refusal.Status == 0 || refusal.Status >= http.StatusInternalServerError
		d.inDoubt = d.inDoubt || unanswered
		wait := max(pause, refusal.RetryAfter)
		passing := unanswered && !d.once || refusal.Status == http.StatusTooManyRequests && (d.inDoubt || !d.leave429)
		if passing && try < MaxTries && time.Until(d.lastTry) >= wait && Sleep(ctx, wait) == nil {
			continue
		}
		if d.inDoubt {
			return fmt.Errorf("%w: %w", ErrUnconfirmed, err)
		}
		return err
	}
}

// A Backoff paces the attempts at something that the bot cannot do without.
type Backoff struct {
	Log *slog.Logger
	// First is the first pause. Failures counts the attempts so far, and lengthens the next.
	First    time.Duration
	Failures int
	// LastWarning is the last failure that was logged as a warning.
	LastWarning string
}

// longestBackoff, in units of the first, brings the bot back within 30 s of an outage's end.
const longestBackoff = 12

// Wait logs a failure and sleeps for a growing, jittered time. A failure that
// only repeats the one before is logged for debugging alone.
func (b *Backoff) Wait(ctx context.Context, what string, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	pause := min(b.First<<min(b.Failures, 4), b.First*longestBackoff)
	pause = max(pause+rand.N(pause/4+1), Refusal(err).RetryAfter)
	b.Failures++
	level, cause := slog.LevelWarn, WithoutURL(err).Error()
	if cause == b.LastWarning {
		level = slog.LevelDebug
	}
	b.LastWarning = cause
	b.Log.Log(ctx, level, what, "error", cause, "retry_in", pause.Round(time.Millisecond))
	return Sleep(ctx, pause)
}

// Sleep ends early, with its error, if ctx does.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
