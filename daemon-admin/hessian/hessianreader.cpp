#include "hessianreader.h"

#include "hessianclasses.h"
#include "text.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <vector>

namespace carillon {

namespace {

constexpr int deepestNesting = 8;
constexpr qint64 mostFields = 32;
constexpr qint64 longestName = 100;
constexpr size_t mostDefinitions = 2 * hessian::allClasses.size();
/// In characters; each value counts as some too.
constexpr qint64 largestSize = qint64(16) << 20;
constexpr qint64 sizeOfAValue = 32;

/// After the first problem, every read gives nothing and every loop ends.
class Reader
{
public:
    explicit Reader(QByteArrayView bytes) : m_rest(bytes) {}

    Result<QJsonValue> readAll()
    {
        const QJsonValue root = value(0);
        if (!m_rest.isEmpty())
            fail("there is more after the message");
        if (!m_problem.isEmpty())
            return Error{ErrorCode::Protocol, {}, "unreadable Hessian: " + m_problem};
        return root;
    }

private:
    struct Referable
    {
        QJsonValue value = QJsonValue::Undefined; ///< Until it has been read to its end.
        qint64 size = 0;
    };

    QJsonValue fail(const QString &problem)
    {
        if (m_problem.isEmpty())
            m_problem = problem;
        m_rest = {};
        return {};
    }

    void grow(qint64 size)
    {
        m_size += size;
        if (m_size > largestSize)
            fail("the message is too large");
    }

    int byte()
    {
        if (m_rest.isEmpty()) {
            fail("it ends too early");
            return 0;
        }
        return quint8(std::exchange(m_rest, m_rest.sliced(1)).front());
    }

    /// `high`, which has the sign, followed by so many bytes.
    qint64 number(qint64 high, int bytes)
    {
        for (; bytes > 0; --bytes)
            high = high * 256 + byte();
        return high;
    }

    qint64 signedNumber(int bytes)
    {
        const int first = byte();
        return number(first < 0x80 ? first : first - 0x100, bytes - 1);
    }

    std::optional<qint64> integer(int code)
    {
        if (code >= 0xF0)
            return number(code - 0xF8, 1);
        if (code >= 0xD8)
            return code - 0xE0;
        if (code >= 0xD0)
            return number(code - 0xD4, 2);
        if (code >= 0xC0)
            return number(code - 0xC8, 1);
        if (code >= 0x80)
            return code - 0x90;
        if (code >= 0x38 && code <= 0x3F)
            return number(code - 0x3C, 2);
        if (code == 'I' || code == 'Y' || code == 'L')
            return signedNumber(code == 'L' ? 8 : 4);
        return std::nullopt;
    }

    qint64 countBelow(qint64 limit)
    {
        const qint64 count = integer(byte()).value_or(-1);
        if (count >= 0 && count < limit)
            return count;
        fail("a length or an index is out of range");
        return 0;
    }

    static bool startsText(int code)
    {
        return code <= 0x1F || (code >= 0x30 && code <= 0x33) || code == 'R' || code == 'S';
    }

    /// UTF-8, but with each surrogate on its own.
    char16_t unit()
    {
        const int first = byte();
        if (first < 0x80)
            return char16_t(first);
        if (first < 0xC0 || first >= 0xF0)
            fail("a text is badly encoded");
        const int two = (first & 0x1F) << 6 | (byte() & 0x3F);
        return char16_t(first < 0xE0 ? two : two << 6 | (byte() & 0x3F));
    }

    QString text(int code)
    {
        QString all;
        for (; m_problem.isEmpty(); code = byte()) {
            if (!startsText(code))
                fail("a text is missing");
            qint64 length = code <= 0x1F ? code : code <= 0x33 ? number(code - 0x30, 1) : number(0, 2);
            for (grow(length); length > 0 && m_problem.isEmpty(); --length)
                all += QChar(unit());
            if (code != 'R')
                break;
        }
        return all;
    }

    void define()
    {
        const QString name = text(byte());
        if (!std::ranges::contains(hessian::allClasses, name))
            fail("the class " + quoted(name) + " is none of XXL-JOB's messages");
        if (m_definitions.size() >= mostDefinitions)
            fail("it defines too many classes");
        QStringList &fields = m_definitions.emplace_back();
        for (qint64 count = countBelow(mostFields); count > 0; --count)
            fields.append(text(byte()).left(longestName));
    }

    /// Objects and lists are numbered as they begin.
    template<class Read>
    QJsonValue referable(const Read &read)
    {
        const size_t index = m_referables.size();
        const qint64 sizeBefore = m_size;
        m_referables.emplace_back();
        const QJsonValue whole = read();
        m_referables[index] = {whole, m_size - sizeBefore};
        return whole;
    }

    QJsonValue reference()
    {
        const qint64 index = countBelow(std::ssize(m_referables));
        if (!m_problem.isEmpty() || m_referables[index].value.isUndefined())
            return fail("a value contains itself");
        grow(m_referables[index].size);
        return m_referables[index].value;
    }

    QJsonValue object(qint64 definition, int depth)
    {
        if (definition >= std::ssize(m_definitions))
            return fail("an object's class is not defined");
        // A copy, because a field's value can define another class.
        return referable([&, names = m_definitions[definition]] {
            QJsonObject fields;
            for (const QString &name : names) {
                grow(name.size());
                fields.insert(name, value(depth + 1));
            }
            return fields;
        });
    }

    QJsonValue list(int code, int depth)
    {
        // The type, or the number of an earlier one, would only say which Java collection to make.
        if (code == 'V' || (code >= 0x70 && code <= 0x77)) {
            if (const int type = byte(); !integer(type))
                text(type);
        }
        const qint64 length = code >= 0x70 ? code & 7 : countBelow(m_rest.size());
        return referable([&] {
            QJsonArray items;
            while (items.size() < length && m_problem.isEmpty())
                items.append(value(depth + 1));
            return items;
        });
    }

    QJsonValue value(int depth)
    {
        grow(sizeOfAValue);
        int code = byte();
        for (; code == 'C'; code = byte())
            define();
        if (depth > deepestNesting || !m_problem.isEmpty())
            return fail("it is nested too deeply");

        if (const std::optional<qint64> whole = integer(code))
            return *whole;
        if (startsText(code))
            return text(code);
        if (code == 'N')
            return {};
        if (code == 'T' || code == 'F')
            return code == 'T';
        if (code == 'Q')
            return reference();
        if (code == 'O' || (code >= 0x60 && code <= 0x6F))
            return object(code == 'O' ? countBelow(mostDefinitions) : code - 0x60, depth);
        if (code == 'V' || code == 'X' || code >= 0x70)
            return list(code, depth);
        return fail(u"no message has a value of the type 0x%1"_s.arg(code, 2, 16));
    }

    QByteArrayView m_rest;
    QString m_problem;
    qint64 m_size = 0;
    std::vector<QStringList> m_definitions;
    std::vector<Referable> m_referables;
};

} // namespace

Result<QJsonValue> readHessian(QByteArrayView bytes)
{
    return Reader(bytes).readAll();
}

} // namespace carillon
