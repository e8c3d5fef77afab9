// Package terminal runs the slash commands from a command line or a console, and answers
// the three puzzles in their programming-contest formats.
package terminal

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"strings"

	"referee/bot/slash"
	"referee/bot/words"
)

// A Terminal answers commands on a set of streams.
type Terminal struct {
	Commands slash.List
	Rand     *rand.Rand
	In       io.Reader
	Out, Err io.Writer
	// JSON prints each reply or error as one line of JSON on Out.
	JSON bool
}

// Ask answers one command, given as its words. It leaves an error to be reported.
func (t Terminal) Ask(ctx context.Context, args []string) error {
	command, values, err := parse(t.Commands, args)
	if err != nil {
		return err
	}
	reply, err := command.Run(ctx, &slash.Request{Values: values, FromTerminal: true, Rand: t.Rand, Open: t.open, WantsResult: t.JSON})
	switch {
	case err != nil:
		return err
	case reply.Form != nil:
		name := reply.Form.Boxes[0].Option.Name
		refusal := slash.Refuse(name, "The terminal has no form to paste into. Give a file's path, or - for standard input.")
		refusal.Example = command.Typed(name + ":my-season.txt")
		return refusal
	case t.JSON:
		return t.printJSON(struct {
			Title  string `json:"title"`
			Text   string `json:"text"`
			Result any    `json:"result"`
		}{words.Printable(reply.Title), working(reply), reply.Result})
	}
	_, err = fmt.Fprintf(t.Out, "%s\n\n%s\n", words.Printable(reply.Title), working(reply))
	return err
}

// Report prints an error.
func (t Terminal) Report(err error) {
	if t.JSON && t.printJSON(map[string]string{"error": err.Error()}) == nil {
		return
	}
	_, _ = fmt.Fprintln(t.Err, err) // there is nowhere else to say it
}

func (t Terminal) printJSON(value any) error {
	encoder := json.NewEncoder(t.Out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func (t Terminal) open(_ context.Context, path string) (io.ReadCloser, error) {
	return Open(path, t.In)
}

// Open opens the file that a user named, where "-" is stdin.
func Open(path string, stdin io.Reader) (io.ReadCloser, error) {
	if path == "-" && stdin == nil {
		return nil, slash.Refuse("file", "The console reads its commands from standard input. Give a file's path.")
	} else if path == "-" {
		return io.NopCloser(stdin), nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, slash.Refuse("file", "%s is a folder.", words.Quote(path))
	}
	file, err := os.Open(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, slash.Refuse("file", "%s can't be opened: %v.", words.Quote(path), pathErr.Err)
	}
	return file, err
}

// Console answers a command a line until the input ends. A refused line does not end it.
func (t Terminal) Console(ctx context.Context) error {
	prompt := ""
	if isKeyboard(t.In) {
		prompt = "> "
		_, _ = fmt.Fprintln(t.Err, "Type a command as in Discord, /help for the list, or quit.")
	}
	lines := bufio.NewReaderSize(t.In, 1<<16)
	t.In = nil
	for {
		_, _ = fmt.Fprint(t.Err, prompt)
		args, err := readWords(lines)
		switch {
		case errors.Is(err, io.EOF), len(args) == 1 && (args[0] == "quit" || args[0] == "exit"):
			return nil
		case err == nil && len(args) == 0:
			continue
		case err == nil:
			err = t.Ask(ctx, args)
		}
		if _, refused := errors.AsType[*slash.Refusal](err); refused {
			t.Report(err)
		} else if err != nil {
			return err
		}
		if !t.JSON {
			_, _ = fmt.Fprintln(t.Out) // a failure shows on the next reply
		}
	}
}

func readWords(lines *bufio.Reader) ([]string, error) {
	line, tooLong, err := lines.ReadLine()
	if !tooLong {
		return split(strings.TrimPrefix(string(line), "\ufeff")), err
	}
	for tooLong && err == nil {
		_, tooLong, err = lines.ReadLine()
	}
	return nil, slash.Refuse("", "That line is over %s bytes long.", words.Number(lines.Size()))
}

func isKeyboard(in io.Reader) bool {
	file, ok := in.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	null, nullErr := os.Stat(os.DevNull)
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && (nullErr != nil || !os.SameFile(info, null))
}
