package lang

import "strings"

// firstThatWorks tries sets of flags in turn, for as long as the toolchain is what fails, and
// returns the last that it tried. For later jobs it returns the one that worked, untried.
func (j *Job) firstThatWorks(choices []string, try func(flags []string) error) (flags []string, tried bool, err error) {
	key := j.language.Name + choices[0]
	if known, ok := j.Learnt.Load(key); ok {
		return known.([]string), false, nil
	}
	for _, choice := range choices {
		flags = strings.Fields(choice)
		err = try(flags)
		if err == nil {
			j.Learnt.Store(key, flags)
		}
		if !blamesToolchain(err) {
			break
		}
	}
	return flags, true, err
}

func blamesToolchain(err error) bool {
	refused := refusal(err)
	return refused != nil && len(refused.Lines) == 0 && !refused.Advice.Same(CompileTooCostly)
}
