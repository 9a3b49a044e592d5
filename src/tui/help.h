/* The pages that list keys. Each returns the key of a row that was clicked, or K_NONE. */
#pragma once

#include "ui.h"

Key show_help(Ui *ui, const Content *content);

Key show_replay_help(Ui *ui);
