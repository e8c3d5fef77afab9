package season

import (
	"strings"
	"testing"
)

const table = "Team P Pts\nManchester City 1 3\nManchester United 1 0\nAustralia 1 1\nTottenham Hotspur 1 1\n"

func TestATableTakesShortFormsAndSaysSo(t *testing.T) {
	s, report, err := read(t, table+"Man Utd v Man City", Settings{Team: "Man City"}, "")
	if err != nil || len(s.Teams) != 4 || s.Team != "Manchester City" || !strings.HasSuffix(summary(s), "| Manchester United v Manchester City") {
		t.Fatalf("got %+v and %v", s, err)
	}
	if want := "Read “Man Utd” as “Manchester United” and “Man City” as “Manchester City”."; strings.Join(report.Notes, "") != want {
		t.Errorf("noted %q", report.Notes)
	}
}
