#include "script/examples.hpp"

#include "core/strings.hpp"
#include "script/embedded.hpp"

namespace rhomb::script {

// In the file, each example follows a line of three dashes and its name.
const std::map<std::string, std::string>& examples() {
  static const std::map<std::string, std::string> all = [] {
    std::map<std::string, std::string> found;
    for (std::string_view rest = manual_files().front().source; !rest.empty();) {
      const std::size_t body = rest.find('\n');
      const std::size_t end = std::min(rest.find("\n--- "), rest.size() - 1) + 1;
      found.emplace(trimmed(rest.substr(3, body - 3)), trimmed(rest.substr(body, end - body)));
      rest.remove_prefix(end);
    }
    return found;
  }();
  return all;
}

}  // namespace rhomb::script
