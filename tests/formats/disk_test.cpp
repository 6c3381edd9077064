#include "formats/reading.hpp"

#include "formats/disk.hpp"
#include "support/project.hpp"

#include <csignal>
#include <sys/resource.h>

namespace hangtime::test {
namespace {

namespace fs = std::filesystem;

std::ptrdiff_t files_beside(const fs::path& path) {
  return std::distance(fs::directory_iterator{path.parent_path()}, {});
}

TEST(Disk, AFileThatCannotBeReadSaysWhy) {
  const Scratch scratch;
  EXPECT_THAT(refusal_of([&] { read_bytes(scratch / "gone.json"); }),
              HasSubstr("gone.json: cannot open it: No such file"));
  EXPECT_THAT(refusal_of([&] { read_bytes(scratch / "."); }), HasSubstr("this is a folder"));
}

TEST(AtomicWrite, MakesOrReplacesAFileAndLeavesNothingBeside) {
  const Scratch scratch;
  const fs::path path = scratch / "mes réglages.json";
  write_atomically(path, "the first, longer text");
  write_atomically(path, "second\r\n");
  EXPECT_EQ(read_bytes(path), "second\r\n");
  EXPECT_EQ(files_beside(path), 1);
}

TEST(AtomicWrite, KeepsThePermissions) {
  const Scratch scratch;
  const fs::path path = scratch.write("a.json", "old");
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(path, own);
  write_atomically(path, "new");
  EXPECT_EQ(fs::status(path).permissions(), own);
}

TEST(AtomicWrite, GoesThroughSymbolicLinks) {
  const Scratch scratch;
  const fs::path real = scratch.write("kept/real.json", "old");
  fs::create_symlink("real.json", scratch / "kept/near.json");
  fs::create_symlink("kept/near.json", scratch / "far.json");
  write_atomically(scratch / "far.json", "new");
  EXPECT_EQ(read_bytes(real), "new");
  EXPECT_TRUE(fs::is_symlink(scratch / "far.json"));
  EXPECT_TRUE(fs::is_symlink(scratch / "kept/near.json"));
}

TEST(AtomicWrite, RefusesAReadOnlyFile) {
  const Scratch scratch;
  const fs::path path = scratch.write("a.json", "old");
  fs::permissions(path, fs::perms::owner_read);
  EXPECT_THAT(refusal_of([&] { write_atomically(path, "new"); }),
              HasSubstr("a.json: cannot write it: the file is read-only"));
  EXPECT_EQ(read_bytes(path), "old");
}

TEST(AtomicWrite, AMissingFolderIsAnError) {
  const Scratch scratch;
  EXPECT_THAT(refusal_of([&] { write_atomically(scratch / "gone/a.json", "new"); }),
              HasSubstr("a.json: cannot write it: No such file"));
}

TEST(AtomicWrite, FailingHalfWayLeavesTheOldFileWhole) {
  const Scratch scratch;
  const fs::path path = scratch.write("a.json", "old");
  // A limit on this process's file size stands in for a full disk.
  rlimit usual{};
  ASSERT_EQ(getrlimit(RLIMIT_FSIZE, &usual), 0);
  const rlimit small{1000, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &small);
  const std::string refusal = refusal_of([&] { write_atomically(path, std::string(2000, 'x')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);

  EXPECT_THAT(refusal, HasSubstr("a.json: cannot write it"));
  EXPECT_EQ(read_bytes(path), "old");
  EXPECT_EQ(files_beside(path), 1);
}

} // namespace
} // namespace hangtime::test
