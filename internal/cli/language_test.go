package cli

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"snakegame/game"
)

func TestTheOptionBeatsTheSettingWhichBeatsTheSystem(t *testing.T) {
	m := newMachine(t)
	m.systemLanguages = []string{"sv", "ru-RU"}
	m.run(succeeded, "", "\n\n\n")
	m.expect(m.out, "Скорость")
	m.configure(`language = "ja"`)
	m.run(succeeded, "", "\n\n\n")
	m.expect(m.out, "名前")
	m.run(succeeded, "--language EN_gb.UTF-8", "\n\n\n")
	m.expect(m.out, "How fast?")
	m.run(succeeded, "--language auto", "\n\n\n")
	m.expect(m.out, "Скорость")
}

func TestTheMenuTakesAWordInEnglishOrInItsOwnLanguage(t *testing.T) {
	m := newMachine(t)
	m.run(succeeded, "--language de", "Ann\nSchnell\npeacock\n")
	if rules := m.window.rules; rules.Speed != game.Fast || rules.Mode != game.Peacock {
		t.Errorf("the game is %s, in the mode %s", rules.Speed, rules.Mode)
	}
}

func TestTheConsoleHasNoEnglishBeforeOrAfterAGame(t *testing.T) {
	m := newMachine(t)
	m.window.player = goesUpUntilDead
	m.write("other.txt", scoreHeadings+"4.5\tPlayer\tbasic\tfast\tsolid walls + wait 0 + grace 0\t5\t2026-01-02\n")
	m.run(succeeded, "scores import other.txt", "")
	m.run(succeeded, quickDeath+" --language ru", "\nfast\nbasic\n")
	m.expect(m.out, "[Игрок]", "Очки  Имя", "4,5  Игрок")
	if english := regexp.MustCompile(`Player|Score|Name|Speed|Length|Date`).FindString(m.out); english != "" {
		t.Errorf("%q is left in:\n%s", english, m.out)
	}
	if m.run(succeeded, "scores --json", ""); strings.Contains(m.out, "Игрок") {
		t.Errorf("the translated name is stored:\n%s", m.out)
	}
}

func TestAnUnknownLanguageIsRefusedWithTheKnownOnes(t *testing.T) {
	m := newMachine(t)
	m.run(misused, "--language klingon", "")
	m.expect(m.errOut, `--language: the game does not speak "klingon"`, "auto, en, de, ")
}

func TestWithNoFontTheGameSpeaksEnglishAndSaysWhy(t *testing.T) {
	m := newMachine(t)
	m.window.noFont = errors.New("install a font")
	m.run(succeeded, "--language ja", "\n\n\n")
	m.expect(m.out, "How fast?")
	m.expect(m.errOut, "install a font")
}

func TestCommandsForScriptsStayEnglish(t *testing.T) {
	m := newMachine(t)
	for _, args := range []string{"levels", "presets", "scores", "sim --bots 2 --games 1 --seed 1 --max-ticks 50 --json"} {
		m.systemLanguages = nil
		m.run(succeeded, args, "")
		english := m.out
		m.systemLanguages = []string{"ru"}
		if m.run(succeeded, args+" --language ru", ""); m.out != english {
			t.Errorf("%s prints:\n%s\nand not:\n%s", args, m.out, english)
		}
	}
}
