"""The handheld on this computer: its harness, engines, virtual LCD, scripts and front ends."""
