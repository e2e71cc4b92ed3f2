import pytest

from jasssite.configuration.bundles import TABLE_SCRIPT, all_bundles, bundle_of, imported_by, wrapped


def test_a_module_takes_its_imports_from_the_others_and_gives_its_exports():
    source = (
        'import "./first.js";\nimport { send } from "../net/socket.js";\nexport const go = () => send();\n'
    )
    assert wrapped("js/play/go.js", source).split("\n") == [
        'modules["js/play/go.js"] ??= (() => {',
        "",
        'const { send } = modules["js/net/socket.js"];',
        "const go = () => send();",
        "return { go };",
        "})();",
        "",
    ]


@pytest.mark.parametrize(
    "line",
    [
        "export let count = 0;",
        "export default 1;",
        'import { a as b } from "./a.js";',
        'await import("./a.js");',
    ],
)
def test_a_form_that_would_behave_otherwise_in_a_bundle_is_refused(line):
    with pytest.raises(ValueError, match="cannot be bundled"):
        wrapped("js/odd.js", line)


def test_a_module_comes_after_all_that_it_imports():
    order = imported_by(TABLE_SCRIPT)
    assert all(set(imported_by(name)) <= set(order[:place]) for place, name in enumerate(order))


def test_the_chat_shares_the_tables_socket():
    bundles, socket = dict(all_bundles()), 'modules["js/realtime/socket.js"] ??='
    assert [name for name, text in bundles.items() if socket in text] == [bundle_of(TABLE_SCRIPT)]
    assert bundles["js/chat/chat.bundle.js"].startswith(
        'import { modules } from "./../play/table.bundle.js";'
    )
