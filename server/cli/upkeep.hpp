#pragma once

#include <string>

#include "server/net/config.hpp"

namespace snake {

// The subcommands that open the store, whether or not a server has it open too. Each throws if it fails.
void remove_name(const Config& config, const std::string& name);
void write_backup(const Config& config, const std::string& file);

}  // namespace snake
