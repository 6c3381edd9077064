#include "formats/trace.hpp"

#include "formats/disk.hpp"
#include "hangtime/problem.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cmath>
#include <system_error>

namespace hangtime {
namespace {

/// So that nothing prints as -0.000.
double shown(double value) { return std::abs(value) < 0.0005 ? 0 : value; }

[[noreturn]] void refuse_write(const std::string& name) {
  throw FileError(name, "cannot write it: " + std::generic_category().message(errno));
}

} // namespace

TraceWriter::TraceWriter(double their_tile)
    : name_("standard output"), file_(stdout, std::fflush), scale_(their_tile / tile_size) {}

TraceWriter::TraceWriter(const std::filesystem::path& path)
    : name_(utf8_of(path)), file_(open_file(path, Access::overwrite).release(), std::fclose) {
  if (!file_) refuse_write(name_);
}

void TraceWriter::write(const Player& player, Events events) {
  fmt::memory_buffer line;
  const auto out = fmt::appender(line);
  if (row_ == 0) fmt::format_to(out, "tick,x,y,vx,vy,grounded,events\n");
  const Vec2 position = player.position * scale_;
  const Vec2 velocity = player.whole_velocity() * scale_;
  fmt::format_to(out, "{},{:.3f},{:.3f},{:.3f},{:.3f},{:d},", row_++, shown(position.x), shown(position.y),
                 shown(velocity.x), shown(velocity.y), player.grounded);
  const char* separator = "";
  for (std::size_t event = 0; event < event_names.size(); ++event) {
    if (!events.has(static_cast<Event>(event))) continue;
    fmt::format_to(out, "{}{}", separator, event_names[event]);
    separator = " ";
  }
  line.push_back('\n');
  std::fwrite(line.data(), 1, line.size(), file_.get());
}

void TraceWriter::flush() {
  if (std::fflush(file_.get()) != 0 || std::ferror(file_.get()) != 0) refuse_write(name_);
}

} // namespace hangtime
