package scriptcmd

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

func newMethodsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "methods [NAME]",
		Short: "List the built-in scripts, or print one",
		Example: `cubemaze methods
# Start a method of your own from a built-in one
cubemaze methods beginner > mine.rub`,
		Args:              cli.AtMost(1),
		ValidArgsFunction: cli.FirstOnly(cli.CompleteWords(builtInScripts())),
	}
	asJSON := cli.AddJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return listMethods(cmd.OutOrStdout(), *asJSON)
		}
		method, ok := methods.Find(args[0])
		switch {
		case !ok:
			return fmt.Errorf("no built-in script is called %q; 'cubemaze methods' lists them", args[0])
		case *asJSON:
			return output.JSON(cmd.OutOrStdout(), methodJSON{method.Name, method.KindName(), method.Summary, method.Text})
		}
		fmt.Fprint(cmd.OutOrStdout(), method.Text)
		return nil
	}
	return cmd
}

type methodJSON struct {
	Name    string `json:"name"`
	Kind    string `json:"kind"`
	Summary string `json:"summary"`
	Text    string `json:"text,omitempty"`
}

func listMethods(w io.Writer, asJSON bool) error {
	var list struct {
		Methods []methodJSON `json:"methods"`
	}
	rows := [][]string{{"name", "kind", "summary"}}
	for _, method := range methods.All() {
		list.Methods = append(list.Methods, methodJSON{Name: method.Name, Kind: method.KindName(), Summary: method.Summary})
		rows = append(rows, []string{method.Name, method.KindName(), method.Summary})
	}
	if asJSON {
		return output.JSON(w, list)
	}
	output.Table(w, rows)
	return nil
}
