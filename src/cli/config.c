/* stairwell config */
#include "commands.h"
#include "settings/settings.h"

static Status config_main(const Arguments *arguments, Error *error)
{
    (void)arguments;
    Settings settings;
    if (!settings_load(&settings, error))
        return STATUS_FAILED;
    settings_write(&settings, stdout);
    return STATUS_OK;
}

const Subcommand CONFIG_COMMAND = {
    .name = "config",
    .operands = "",
    .summary = "Print the settings in force, as a file to start from.",
    .details =
        "They are read from $XDG_CONFIG_HOME/stairwell/config.ini, which is usually\n"
        "~/.config/stairwell/config.ini: keys, colours, Unicode walls, mouse and animation.\n",
    .example = "stairwell config > config.ini",
    .run = config_main,
};
