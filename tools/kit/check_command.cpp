#include "engine/check/check.h"
#include "engine/content/load.h"
#include "engine/platform/folders.h"
#include "tools/kit/commands.h"

#include <fmt/core.h>

namespace afterglow::kit {

int check_command(const Options& options) {
    Diagnostics faults;
    check_content(load_content(bundled_pack(), options.path, faults), faults);
    if (faults.ok()) {
        fmt::print("ok\n");
        return exit_success;
    }
    fmt::print("{}{} error{}\n", faults.text(), faults.count(), faults.count() == 1 ? "" : "s");
    return exit_fault;
}

} // namespace afterglow::kit
