"""What the programmers print into a pipe, written from the print statements in their sources.

For openFPGALoader, OLD is Debian 12's 0.10 (commit edea24f) and NEW is 1.1.1.
"""

OLD, NEW = "0.10", "1.1.1"

_ICE_START = "init..\ncdone: high\nreset..\ncdone: low\n"
_ICE_PAGES = "                      \raddr 0x000000   0%\r                      \r"
ICE_RAM = f"{_ICE_START}programming..\ncdone: high\nBye.\n"
ICE_FLASH = (
    f"{_ICE_START}flash ID: 0xEF 0x70 0x18 0x00\nfile size: 104090\nerase 64kB sector at 0x000000.."
    f"\nprogramming..\n{_ICE_PAGES}done.\nreading..\n{_ICE_PAGES}VERIFY OK\ncdone: high\nBye.\n"
)
QUARTUS = """\
Info (209060): Started Programmer operation at Fri Feb 11 14:19:54 2022
Info (209011): Successfully performed operation(s)
Info (209061): Ended Programmer operation at Fri Feb 11 14:19:56 2022
Info: Quartus Prime Programmer was successful. 0 errors, 0 warnings
"""


class Loader:
    """openFPGALoader. Each method is a whole write that works, unless its docstring says not."""

    def __init__(self, version, option=None):
        self.old, self.quiet, self.verbose = version == OLD, option == "--quiet", option == "-v"
        self.sram = "Flash SRAM" if self.old else "Load SRAM"

    def begun(self, label, percent=40):
        """A bar, part of the way. The newer one ends each line, unless it is on a terminal."""
        if self.quiet:
            return f"{label}: "
        return f"\r{label}: [{'=' * (percent // 2):50}] {percent:.2f}%" + "\n" * (not self.old)

    def bar(self, label, end="Done"):
        """It is drawn full before "Fail" too."""
        return (
            self.begun(label) + ("" if self.quiet else f"{self.begun(label, 100)}\n") + f"{end}\n"
        )

    def start(self, memory):
        """What every write begins with."""
        clock = "Jtag frequency : requested 6.00MHz   -> real 6.00MHz  \n"
        return f"write to {memory}\n{clock}Parse file DONE\n"

    def status(self, when):
        """A Gowin's status register."""
        heading = "pollFlag: 1f020\n" if self.old else f"{when}: "
        return f"{heading}displayReadReg 0001f020\n\tMemory Erase\n\tDone Final\n" * self.verbose

    def spi(self):
        """The part that all families share."""
        found = "Detected: micron N25Q128 256 sectors size: 128Mb\n00000000 00000000 00000000 00\n"
        return found + self.bar("Erasing") + self.bar("Writing")

    def verified(self, end="Done"):
        """What --verify adds."""
        label = "Read flash " if self.old else "Reading"
        return f"Verifying write (May take time)\n{self.bar(label, end)}"

    def _xilinx_load(self):
        asked = "Shift IR 35\nir: 1 isc_done 1 isc_ena 0 init 1 done 1\n"
        return f"load program\n{self.bar(self.sram)}" + asked * (not self.old)

    def xilinx_ram(self):
        return self.start("ram") + self._xilinx_load()

    def xilinx_bridge(self):
        """The way to the flash, with nothing written yet."""
        bridge = f"{'use' if self.old else 'Use'}: spiOverJtag_xc7a35tcsg324.bit.gz\n"
        version = "SOJ version: 2.000000\n" * (not self.old)
        return self.start("flash") + bridge + self._xilinx_load() + version

    def xilinx_flash(self):
        return self.xilinx_bridge() + self.spi()

    def ecp5_ram(self):
        steps = f"Enable configuration: DONE\nSRAM erase: DONE\n{self.bar('Loading')}"
        return f"{self.start('ram')}{steps}Disable configuration: DONE\n"

    def ecp5_flash(self):
        steps = f"Enable configuration: DONE\nSRAM erase: DONE\n{self.spi()}"
        return f"{self.start('flash')}{steps}Refresh: DONE\n"

    def _gowin_load(self):
        if self.old:
            return f"{self.start('ram')}erase SRAM Done\n{self.bar(self.sram)}"
        before, after = self.status("before write sram"), self.status("after write sram")
        return f"{self.start('ram')}Erase SRAM Load SRAM {before}{self.bar(self.sram)}{after}DONE\n"

    def gw1n_ram(self):
        check = "SRAM Flash" if self.old else "CRC check"
        return f"{self._gowin_load()}{check}: Success\n{self.status('after program sram')}"

    def gw1n_flash(self):
        erased = "erase SRAM Done\nerase Flash Done\n" if self.old else "Erase SRAM DONE\n"
        return f"{self.start('flash')}{erased}{self.bar('write Flash')}CRC check: Success\n"

    def gw2a_ram(self):
        return self._gowin_load() + self.status("after program sram")

    def gw2a_flash(self):
        erased = "erase SRAM Done\n" if self.old else "Erase SRAM DONE\n"
        return self.start("flash") + erased + self.spi()

    def ice40_ram(self):
        cdone = "Wait for CDONE DONE\n" if self.old else "Wait for CDONE\nDone\n"
        return self.start("ram") + self.bar("Loading to CRAM") + cdone

    def ice40_flash(self):
        cdone = "Wait for CDONE DONE\n" if self.old else "Reset and Wait for CDONE:\nDone\n"
        return self.start("flash") + self.spi() + cdone

    def dfu_flash(self):
        return f"write to flash\n{self.bar('Loading')}send zero sized download request: DONE\n"
