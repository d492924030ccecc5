#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace assay {

/// Puts a descriptor that cannot be used in the place of each standard stream that is closed. Or
/// else the next file or socket would get its number, and what is printed would go there.
void reserveStandardStreams();

enum class Stream : std::uint8_t { Output, Error };

/// Writes at once. Throws InputError if that fails, as on a full disk.
void print(std::string_view text, Stream stream = Stream::Output);

/// Writes to standard error, if it can.
void printAside(std::string_view text);

/// Writes an error message to standard error.
void printError(std::string_view message);

/// Replaces a file, or prints for `-`. The file gets all the bytes or stays as it was, and keeps
/// its permissions and the links to it. Throws InputError.
void writeFile(const std::string& path, std::string_view bytes);

/// Makes a directory and its parents, if they are missing. Throws InputError.
void makeDirectory(const std::string& path);

} // namespace assay
