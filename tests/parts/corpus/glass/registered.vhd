library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity yahtzee_glass is
    port (
        clk, rst : in std_logic;
        segments : in std_logic_vector(31 downto 0);
        blank : in std_logic;
        phase : in std_logic_vector(2 downto 0);
        pair_ends : in std_logic;
        common : out std_logic_vector(1 downto 0);
        com, com_oe : out std_logic_vector(3 downto 0);
        seg : out std_logic_vector(31 downto 0)
    );
end entity;

architecture rtl of yahtzee_glass is
    signal one_hot : std_logic_vector(3 downto 0);
begin
    common <= phase(2 downto 1);
    with phase(2 downto 1) select
        one_hot <= "0001" when "00", "0010" when "01", "0100" when "10", "1000" when others;

    process (clk)
    begin
        if rising_edge(clk) then
            if rst = '1' or blank = '1' then
                com <= "0000"; com_oe <= "1111"; seg <= (others => '0');
            else
                com <= (others => phase(0));
                com_oe <= one_hot;
                seg <= segments xor (31 downto 0 => phase(0));
            end if;
        end if;
    end process;
end architecture;
