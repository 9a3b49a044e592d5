/* A command in words. */
#pragma once

#include "rules/play.h"
#include "view/describe.h"

/* Such as "drinking the red potion". It names things as the view knows them. */
Text describe_command(const View *view, Command command);
