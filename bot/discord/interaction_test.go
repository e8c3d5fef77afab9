package discord

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"referee/bot/discord/rest"
)

var decoded = map[string]Interaction{
	`"type":2,"user":{"id":"14"},"data":{"name":"league","options":[{"name":"top","value":2.0},{"name":"team","value":"Kö"},{"name":"file","value":"7"},` +
		`{"name":"a","value":true},{"name":"b","value":null}],"resolved":{"attachments":{"7":{"url":"u"}}}}`: {
		Kind: Command, Member: "14", Target: "league", Options: map[string]string{"top": "2", "team": "Kö", "file": "7", "a": "true", "b": ""},
		Uploads: map[string]string{"7": "u"},
	},
	`"type":3,"member":{"user":{"id":"14"},"permissions":"1180591620717411311616"},"data":{"custom_id":"a|b=","values":["c"]},` +
		`"message":{"id":"9","components":[{"type":99}],"attachments":[{"filename":"f","url":"u"}]}`: {
		Kind: Press, Member: "14", ManagesMessages: true, Target: "a|b=", Chosen: "c", Message: rest.Message{ID: "9", Attachments: []rest.Attachment{{Filename: "f", URL: "u"}}},
	},
	`"type":4,"member":{"permissions":"8191"},"data":{"name":"odds","options":[{"name":"dice","value":"ri","focused":true}]}`: {
		Kind: Typing, Target: "odds", Options: map[string]string{"dice": "ri"}, Focused: "dice",
	},
	`"type":5,"data":{"custom_id":"a","components":[{"type":18,"component":{"custom_id":"x","value":"1"}},{"type":10},` +
		`{"type":18,"component":{"custom_id":"y","value":"2"}}]}`: {Kind: Form, Target: "a", Boxes: []Box{{"x", "1"}, {"y", "2"}}},
	`"type":2,"guild_id":"5","authorizing_integration_owners":{"1":"14"}`:                                             {Kind: Command, IsHidden: true},
	`"type":2,"guild_id":"5","authorizing_integration_owners":{"1":"14"},"member":{"permissions":"1125899906842624"}`: {Kind: Command},
	`"type":2,"guild_id":"5","authorizing_integration_owners":{"0":"5","1":"14"}`:                                     {Kind: Command},
	`"type":2,"authorizing_integration_owners":{"1":"14"}`:                                                            {Kind: Command},
	`"type":2,"data":"text"`: {Kind: Command},
}

func whole(fields string) []byte { return []byte(`{"id":"1","token":"t",` + fields + `}`) }

func TestDecode(t *testing.T) {
	for fields, want := range decoded {
		want.ID, want.Token = "1", "t"
		got, ok := decodeInteraction(whole(fields))
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); !ok || diff != "" {
			t.Errorf("%s: %v\n%s", fields, ok, diff)
		}
	}
	for _, raw := range []string{`{`, `{}`, `{"type":2,"id":"1"}`, `{"type":6,"id":"1","token":"t"}`} {
		if _, ok := decodeInteraction([]byte(raw)); ok {
			t.Errorf("%s was taken", raw)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for fields := range decoded {
		f.Add(whole(fields))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		if i, ok := decodeInteraction(raw); ok && i.Kind != Ping && (i.ID == "" || i.Token == "" || i.Options == nil) {
			t.Errorf("%+v cannot be answered", i)
		}
	})
}
