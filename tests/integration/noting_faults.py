"""The site's own settings, but every page begins with a script that notes what goes wrong in the browser.

WebKit's driver can neither read the console nor run a script before the page's own.
"""

import re

from django.http import HttpResponse

from jasssite.settings import *  # noqa: F403

MIDDLEWARE.append("tests.integration.noting_faults.with_the_script")  # noqa: F405

PATH = "/note-faults.js"
SCRIPT = """{
    const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
    addEventListener("error", ({message, target}) => {
        // A hint may come to nothing: Firefox refuses one for a module that it is already fetching.
        const isHint = ["modulepreload", "prefetch"].includes(target.rel);
        if (!isHint) note(message ?? `failed: ${target.outerHTML}`);
    }, true);
    addEventListener("unhandledrejection", ({reason}) => note(reason));
    addEventListener("securitypolicyviolation", (event) => note(`refused by ${event.effectiveDirective}`));
}"""


def with_the_script(get_response):
    def middleware(request):
        if request.path == PATH:
            return HttpResponse(SCRIPT, content_type="text/javascript")
        request.META.pop("HTTP_ACCEPT_ENCODING", None)  # Or the page would come compressed.
        response = get_response(request)
        if response.get("Content-Type", "").startswith("text/html"):
            response.content = re.sub(
                "<meta charset[^>]*>", rf'\g<0><script src="{PATH}"></script>', response.text
            )
        return response

    return middleware
