#include "groupbox.h"

namespace carillon {

GroupBox::GroupBox(const QString &name, Connection &connection, Role role, const Text &anyGroup)
{
    named(this, name, TR("Group"))->setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(16);
    setMaxVisibleItems(20);
    const auto list = [this, &connection, role, anyGroup, listed = std::make_shared<QStringList>()] {
        QStringList names = connection.groupNames(role);
        if (anyGroup)
            names.prepend(anyGroup());
        if (std::exchange(*listed, names) == names)
            return;
        const QString chosen = group();
        QSignalBlocker quiet(this);
        clear();
        for (const QString &each : std::as_const(names))
            addItem(each, anyGroup && count() == 0 ? QString() : each);
        setGroup(chosen);
        quiet.unblock();
        if (group() != chosen)
            emit groupChanged();
    };
    inEachLanguage(this, list);
    connect(&connection, &Connection::groupsChanged, this, list);
    connect(this, &QComboBox::currentIndexChanged, this, &GroupBox::groupChanged);
}

} // namespace carillon
