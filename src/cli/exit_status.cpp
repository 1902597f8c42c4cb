#include "cli/exit_status.hpp"

#include <csignal>
#include <cstdio>
#include <new>

#include <fmt/core.h>

#include "cli/arguments.hpp"
#include "cli/interrupts.hpp"
#include "core/strings.hpp"
#include "platform/os/os.hpp"
#include "rhomb/loop.hpp"

namespace rhomb::cli {
namespace {

int fail(int status, std::string_view message) {
  os::tell_user(fmt::format("rhomb: {}\n", message).c_str());
  return status;
}

}  // namespace

int status_of(const std::function<void()>& work, const std::string& name) {
  try {
    work();
    return std::fflush(stdout) == 0 ? 0 : fail(1, "cannot write to the standard output");
  } catch (const UsageError& error) {
    return fail(2, printable(fmt::format("{} (see '{} --help')", error.what(), name)));
  } catch (const game::Failure& failure) {
    return fail(1, failure.report());
  } catch (const Interrupted& interruption) {
    static_cast<void>(std::signal(interruption.signal, SIG_DFL));
    return std::raise(interruption.signal);
  } catch (const std::bad_alloc&) {
    return fail(1, "out of memory");
  } catch (const std::exception& error) {
    return fail(1, printable(error.what()));
  }
}

}  // namespace rhomb::cli
