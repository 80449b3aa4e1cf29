"""A Jupyter server extension: the Voilà app at `tutor`, beside a person's JupyterLab."""

from jinja2 import Environment, FileSystemLoader
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.contents.filemanager import FileContentsManager
from tornado.ioloop import PeriodicCallback

from rummy_tutor.server.handlers import TEMPLATES, KernelState, TutorPage
from rummy_tutor.server.plan import ServerPlan
from rummy_tutor.server.pool import SWEEP_SECONDS, KernelPool, Prepared

PLAN = ServerPlan(capacity=4, warm=0)
_PARTS = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True)


class OwnTutorPage(TutorPage):
    def write_part(self, name: str, **slots: object) -> None:
        self.write(_PARTS.get_template(name).render(on_hub=True, **slots))


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    async def prepare() -> Prepared:
        from voila.configuration import VoilaConfiguration

        from rummy_tutor.server.preparing import VOILA_SETTINGS, prepare_page

        voila = VoilaConfiguration(**VOILA_SETTINGS)
        contents = FileContentsManager(root_dir=str(PLAN.notebook.parent))
        return await prepare_page(server, server.web_app.settings, voila, contents, PLAN)

    pool = KernelPool(server.kernel_manager, prepare, PLAN)
    server.web_app.add_handlers(  # type: ignore[no-untyped-call]
        ".*$",
        [
            (f"{server.base_url}tutor", OwnTutorPage, {"pool": pool}),
            (rf"{server.base_url}alive/([\w-]+)", KernelState, {"pool": pool}),
        ],
    )
    sweeping = PeriodicCallback(lambda: pool.sweep(PLAN.abandoned_after), SWEEP_SECONDS * 1000)
    server.io_loop.add_callback(sweeping.start)
