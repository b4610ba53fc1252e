#include "readers.h"

namespace carillon {

Readers::Reader::Reader(const DatabaseAddress &address)
    : database(std::make_unique<Database>(address, Database::Role::Helper))
{}

Readers::Reader::~Reader()
{
    // A connection has to be closed by the thread that opened it.
    thread.post([this] { database.reset(); });
}

Readers::Readers(const DatabaseAddress &address, int count)
{
    for (int index = 0; index < count; ++index)
        m_readers.push_back(std::make_unique<Reader>(address));
}

Readers::Reader &Readers::leastBusy()
{
    return **std::ranges::min_element(m_readers, {}, [](const auto &reader) { return reader->thread.load(); });
}

} // namespace carillon
