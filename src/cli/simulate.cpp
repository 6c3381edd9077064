#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "formats/disk.hpp"
#include "formats/trace_comparison.hpp"

#include <fmt/format.h>

#include <utility>

namespace hangtime {

namespace {

struct SimulateOptions {
  explicit SimulateOptions(Arguments& arguments) : level(arguments), physics(arguments) {
    add_level_file(arguments, level_file).required();
    arguments.path("--input", "FILE", input, "The input script; - is standard input").required();
    add_record(arguments, record);
    const Option compare = arguments.path("--against", "FILE", against,
                                          "Compare with this trace, such as a port's, and name the first difference");
    arguments.number("--tolerance", "N", tolerance, 0, 1e6, "How far its numbers may be off (default: 0.01)")
        .needs(compare);
    add_tile_size(arguments, their_tile, "Give the trace in the pixels of a game with tiles this size");
    arguments.examples("  echo '1s right jump' | hangtime simulate playground --input -\n"
                       "  hangtime simulate my-level.json --input run.txt --set 'jump.height=4 tiles'");
    arguments.parse();
    arguments.outputs().protect({input == "-" ? "/dev/stdin" : input, against});
  }

  LevelOptions level;
  PhysicsOptions physics;
  std::filesystem::path level_file;
  std::filesystem::path input;
  std::filesystem::path record;
  std::filesystem::path against;
  double tolerance = 0.01;
  double their_tile = tile_size;
};

} // namespace

int simulate_command(Arguments& arguments) {
  SimulateOptions options{arguments};
  const Layers layers = options.physics.load();
  const SharedLevel level = options.level.load(options.level_file);
  const Physics physics = physics_for(layers, *level);
  Source input = options.input == "-" ? Source{"<stdin>", read_bytes(stdin, "<stdin>")} : Source::read(options.input);
  const InputScript script = read_script(std::move(input), physics.tuning().tick_rate);

  std::optional<TraceComparison> theirs;
  if (!options.against.empty()) theirs.emplace(Source::read(options.against), options.tolerance, options.their_tile);
  TraceWriter trace{options.their_tile};
  Recorder recorder{options.record};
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
