// Empty is the least that a program with cobra and viper costs to start.
package main

import (
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/viper"
)

func main() {
	root := &cobra.Command{Use: "empty", Run: func(*cobra.Command, []string) { viper.GetString("nothing") }}
	if root.Execute() != nil {
		os.Exit(1)
	}
}
