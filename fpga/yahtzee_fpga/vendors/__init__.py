"""What differs between the families of FPGA, a file each."""
