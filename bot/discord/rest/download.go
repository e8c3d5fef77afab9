package rest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"referee/bot/words"
)

// ErrDownload is in every error of getting a file from Discord. None is the fault of the member's input.
var ErrDownload = errors.New("downloading an attachment")

// ErrElsewhere means that a file is on a host that the bot does not ask, so another try would fail too.
var ErrElsewhere = errors.New("it is neither on Discord's CDN nor on the host of DISCORD_API_URL")

// Download opens an attachment, with the retries of a reply. The caller caps its size by how much it reads, and its time by ctx.
func (c *Client) Download(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	switch {
	case err != nil, address == "":
		return nil, failedDownload(errors.New("it has no address"))
	case !c.hosts(request.URL):
		return nil, elsewhere(request.URL)
	}
	request.Header.Set("User-Agent", userAgent)
	var redirected error
	client := http.Client{Transport: c.pool, CheckRedirect: func(next *http.Request, earlier []*http.Request) error {
		if !c.hosts(next.URL) {
			redirected = elsewhere(next.URL)
		}
		if redirected != nil || len(earlier) > 3 {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	var file download
	err = until(ctx).run(ctx, func() error {
		response, err := client.Do(request)
		if err != nil {
			return err
		}
		if response.StatusCode != http.StatusOK {
			_ = response.Body.Close()
			return &Error{Status: response.StatusCode}
		}
		file.ReadCloser = response.Body
		return nil
	})
	if err != nil {
		return nil, cmp.Or(redirected, failedDownload(err))
	}
	return file, nil
}

// elsewhere names only the host, since the rest of an address can hold a signature or a member's text.
func elsewhere(address *url.URL) error {
	return fmt.Errorf("%w from %s: %w", ErrDownload, words.Quote(address.Host), ErrElsewhere)
}

func failedDownload(cause error) error { return fmt.Errorf("%w: %w", ErrDownload, WithoutURL(cause)) }

// A download marks the errors of a body that breaks off.
type download struct{ io.ReadCloser }

func (d download) Read(p []byte) (int, error) {
	n, err := d.ReadCloser.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = failedDownload(err)
	}
	return n, err
}

// hosts reports whether an address is on Discord's CDN or the configured API's own host.
func (c *Client) hosts(u *url.URL) bool {
	onCDN := u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
	return u.User == nil && (onCDN || u.Scheme == c.root.Scheme && u.Host == c.root.Host)
}
