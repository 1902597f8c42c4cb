#pragma once

#include <map>
#include <string>

namespace rhomb::cli {

/// The bytes of some files, by their names, which have forward slashes.
using Files = std::map<std::string, std::string>;

/// The same files give the same bytes. The one that `program` names is marked as executable.
std::string zip_of(const Files& files, const std::string& program = {});

}  // namespace rhomb::cli
