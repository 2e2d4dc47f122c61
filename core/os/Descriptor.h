// Owns one of the system's file descriptors.
#pragma once

#include "core/base/Result.h"

#include <utility>

namespace diorama {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : m_number(number) {}
    Descriptor(Descriptor&& other) noexcept : m_number(std::exchange(other.m_number, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(m_number, other.m_number);
        return *this;
    }
    ~Descriptor();

    bool isOpen() const { return m_number >= 0; }
    int number() const { return m_number; }

private:
    int m_number;
};

/// Waits until what was written to the descriptor is on the disk, and returns the reason if it is not.
Result<> syncToDisk(int descriptor);

/// The same for the names in a folder, such as one that a rename has just changed.
Result<> syncFolder(const QString& path);

/// Sets aside room on the disk for the file to be that long, and leaves its bytes and its length as they are.
Result<> reserveSpace(int descriptor, qint64 bytes);

/// Lets this process hold as many descriptors as the system allows it.
void raiseDescriptorLimit();

} // namespace diorama
