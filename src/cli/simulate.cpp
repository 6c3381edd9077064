#include "cli/commands.hpp"
#include "cli/outputs.hpp"
#include "formats/disk.hpp"
#include "formats/trace_comparison.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {

int simulate_command(const Options& options) {
  keep_standard_output(options);
  const Layers layers = load_layers(options, options.preset());
  const SharedLevel level = load_level(options, options.level);
  const Physics physics = physics_for(layers, *level);
  Source input = options.input == "-" ? Source{"<stdin>", read_bytes(stdin, "<stdin>")} : Source::read(options.input);
  const InputScript script = read_script(std::move(input), physics.tuning().tick_rate);

  std::optional<TraceComparison> theirs;
  if (!options.against.empty()) theirs.emplace(Source::read(options.against), options.tolerance);
  TraceWriter trace;
  Recorder recorder;
  Playthrough playthrough{level, physics, {theirs ? nullptr : &trace, options.record.empty() ? nullptr : &recorder}};
  if (theirs) theirs->compare(playthrough.state().player, {});
  for (const Hold& hold : script) {
    for (int tick = 0; tick < hold.ticks && !playthrough.state().finished; ++tick) {
      const Events events = playthrough.tick(hold.buttons);
      if (theirs) theirs->compare(playthrough.state().player, events);
    }
  }
  if (!options.record.empty()) save_recording(recorder, options.record);
  if (theirs) fmt::print("{}\n", theirs->finish());
  trace.flush();
  return 0;
}

} // namespace hangtime
