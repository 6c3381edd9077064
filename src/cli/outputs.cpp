#include "cli/outputs.hpp"

#include "formats/disk.hpp"

#include <system_error>

namespace hangtime {
namespace {

namespace fs = std::filesystem;

/// Pipes and devices are left out: writing to one replaces nothing.
std::vector<fs::path> outputs_of(const Options& options) {
  std::vector<fs::path> outputs{options.output, options.trace, options.record, options.plot};
  std::erase_if(outputs, [](const fs::path& output) { return output.empty() || is_pipe_or_device(output); });
  return outputs;
}

/// Under any spelling or link, and whether or not it exists yet.
bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code error;
  const auto place_of = [&](const fs::path& path) {
    return fs::weakly_canonical(fs::absolute(behind_links(path), error), error);
  };
  return fs::equivalent(one, other, error) || (!place_of(one).empty() && place_of(one) == place_of(other));
}

[[noreturn]] void refuse_output(const fs::path& output, const char* why) {
  throw UsageError(utf8_of(output) + " is also " + why + " by this command; choose another name to write to");
}

} // namespace

void check_outputs(const Options& options) {
  const std::vector<fs::path> outputs = outputs_of(options);
  for (std::size_t one = 0; one < outputs.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (is_same_file(outputs[one], outputs[other])) refuse_output(outputs[one], "written");
    }
  }
  keep_from_outputs(options, {options.input == "-" ? "/dev/stdin" : options.input, options.against});
}

void keep_from_outputs(const Options& options, const std::vector<fs::path>& used) {
  for (const fs::path& output : outputs_of(options)) {
    for (const fs::path& path : used) {
      std::error_code error;
      if (is_same_file(output, path)) refuse_output(output, "read");
      for (const fs::directory_entry& inside : fs::directory_iterator(path, error)) {
        if (is_same_file(output, inside.path())) refuse_output(output, "read");
      }
    }
  }
}

void keep_standard_output(const Options& options) {
  for (const fs::path& output : outputs_of(options)) {
    if (!utf8_of(output).starts_with("/dev/") && is_same_file(output, "/dev/stdout"))
      refuse_output(output, "printed to");
  }
}

} // namespace hangtime
