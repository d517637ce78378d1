/// Shell completions, from the command table.
enum Completions {
    private static var firstWords: [String] {
        Unlocksim.commands.compactMap { $0.name.split(separator: " ").first.map(String.init) }.uniqued
    }
    private static var auditWords: [String] {
        Unlocksim.commands.compactMap { $0.name.split(separator: " ").dropFirst().first.map(String.init) }
    }

    /// Sets `choices` from `line`, the words before the cursor. Bash and zsh both read it.
    private static var chooser: String {
        let commands = Unlocksim.commands.sorted { $0.name.count > $1.name.count }
        func pattern(_ command: Command) -> String { command.name.isEmpty ? "*" : "*\" \(command.name) \"*" }
        let values = commands.flatMap { command in
            command.options.filter { $0.value != nil }.map {
                "    \(pattern(command))\"--\($0.name) \") choices=\"\($0.choices.joined(separator: " "))\" ;;\n"
            }
        }
        let options = commands.map { command in
            let words =
                command.options.map { "--" + $0.name } + ["--help"]
                + (command.name.isEmpty ? firstWords + ["--version"] : [])
            return "    \(pattern(command))) choices=\"\(words.joined(separator: " "))\" ;;\n"
        }
        return "  case \"$line\" in\n    *\" audit \") choices=\"\(auditWords.joined(separator: " "))\" ;;\n"
            + (values + options).joined() + "  esac"
    }

    static var bash: String {
        """
        _unlocksim() {
          local choices line=" ${COMP_WORDS[*]:1:COMP_CWORD-1} " current="${COMP_WORDS[COMP_CWORD]}"
        \(chooser)
          COMPREPLY=($(compgen -W "$choices" -- "$current"))
          # With nothing typed after a command, a file is likelier than an option.
          [[ -z $current && $COMP_CWORD -gt 1 && $choices == --* ]] && COMPREPLY=()
          return 0
        }
        complete -o default -F _unlocksim unlocksim

        """
    }

    static var zsh: String {
        """
        #compdef unlocksim
          local choices line=" ${words[2,CURRENT-1]} "
        \(chooser)
          [[ -z $PREFIX && $choices == --* && $CURRENT -gt 2 ]] && choices=""
          compadd -- ${=choices} || _files

        """
    }

    static var fish: String {
        let lines = Unlocksim.commands.flatMap { command in
            let words = command.name.split(separator: " ")
            let seen = words.map { "__fish_seen_subcommand_from \($0)" }
            let condition = if seen.isEmpty { "__fish_use_subcommand" } else { seen.joined(separator: "; and ") }
            return command.options.map { option in
                let choices = option.choices.isEmpty ? " -r" : " -x -a '\(option.choices.joined(separator: " "))'"
                let value = if option.value == nil { "" } else { choices }
                return
                    "complete -c unlocksim -n '\(condition)' -l \(option.name)\(value) -d '\(option.help.replacing("'", with: "\\'"))'"
            }
        }
        let commands = [
            "complete -c unlocksim -n __fish_use_subcommand -f -a '\(firstWords.joined(separator: " "))'",
            "complete -c unlocksim -n '__fish_seen_subcommand_from audit' -a '\(auditWords.joined(separator: " "))'",
        ]
        return (commands + lines).joined(separator: "\n") + "\n"
    }
}
