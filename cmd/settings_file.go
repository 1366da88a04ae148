package cmd

import (
	"os"
	"slices"

	"github.com/spf13/viper"

	"github.com/baem-dev/baem/internal/files"
	"github.com/baem-dev/baem/internal/files/yamlfile"
)

// Each file has a viper of its own, so that an error can name its file.
type settingsFile struct {
	path     string
	content  []byte
	values   *viper.Viper
	inFolder bool // it was found in the current folder, and not asked for

	// Of a folder's file:
	inForce []string // keys that this run heeds
	risky   []string // keys that need the user's consent
	allowed *bool    // nil until that is needed
	ignored []string // keys that the user did not allow
}

func (f *settingsFile) keys() []string { return slices.Sorted(slices.Values(f.values.AllKeys())) }

func (f *settingsFile) read() error {
	// It may be a pipe, as with --config <(...).
	file, err := os.Open(f.path)
	if err == nil {
		defer file.Close()
		f.content, err = files.ReadAll(file, yamlfile.MaxSize)
	}
	if err != nil {
		return files.CannotRead.Refuse(f.path, err)
	}
	var values map[string]any
	if err := yamlfile.DecodePaths(f.path, f.content, &values); err != nil {
		return err
	}
	f.values = viper.New()
	return f.values.MergeConfigMap(values)
}
